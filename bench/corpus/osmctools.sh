# shellcheck shell=bash
about C geometry AGPL-3.0-only
needs zlib1g-dev

build() {
  for tool in osmconvert osmfilter; do "$CC" -o $tool -w src/$tool.c -lz; done
}

train() {
  awk 'BEGIN { split("highway amenity building name", keys); print "<osm version=\"0.6\">" }
    NR == FNR { words[NR] = $1; next }
    { printf "<node id=\"%d\" lat=\"%.6f\" lon=\"%.6f\" version=\"1\"", FNR, $2 % 9, $3 % 9
      if (FNR % 5) print "/>"
      else print "><tag k=\"" keys[FNR % 4 + 1] "\" v=\"" words[FNR % 700 + 1] "\"/></node>" }
    END { for (way = 1; way < 3000; way++) {
        print "<way id=\"" way "\" version=\"2\">"
        for (i = 0; i < 2 + way % 9; i++) print "<nd ref=\"" way * 6 + i "\"/>"
        print "<tag k=\"" keys[way % 4 + 1] "\" v=\"" words[way] "\"/></way>" }
      print "</osm>" }' "$INPUTS"/{words,points}.txt >map.osm
  ./osmconvert map.osm -o=map.pbf
  ./osmconvert map.pbf --hash-memory=4 -b=0,0,5,5 -o=part.o5m
  ./osmconvert map.pbf -o=map.o5m
  ./osmfilter map.o5m --hash-memory=4 --keep='highway=a* or amenity=' --drop-tags=name=
  ./osmfilter map.o5m --out-count
}
