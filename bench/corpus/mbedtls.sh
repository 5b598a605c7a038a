# shellcheck shell=bash
about C cryptography Apache-2.0

build() {
  "$CC" -c -Iinclude -Ilibrary library/*.c
  ar rcs library.a ./*.o
  for tool in pkey/{gen_key,pk_sign,pk_verify} x509/cert_{write,req,app} aes/crypt_and_hash; do
    gcc -o "${tool#*/}" -Iinclude "programs/$tool.c" library.a
  done
  gcc -O2 -o converse -Iinclude "$WORKLOADS/mbedtls.c" library.a
}

train() {
  keys=tests/data_files
  ./gen_key type=rsa rsa_keysize=2048 filename=rsa.key
  ./gen_key type=ec ec_curve=secp256r1 filename=ec.key
  for kind in rsa ec; do
    ./cert_write selfsign=1 issuer_key=$kind.key issuer_name=CN=Example,O=Corpus,C=NL is_ca=1 \
      not_after=20991231235959 output_file=$kind.crt
    ./cert_req filename=$kind.key output_file=$kind.csr
    ./cert_app mode=file filename=$kind.crt ca_file=$kind.crt
    ./converse $kind.crt $kind.key
  done
  head -c 640000 "$INPUTS/text.txt" >text.txt
  ./pk_sign $keys/server1.key text.txt
  ./pk_verify $keys/server1.pubkey text.txt
  for cipher in AES-256-CTR CAMELLIA-128-CTR; do
    ./crypt_and_hash 0 text.txt secret $cipher SHA512 hex:0123456789abcdef
    ./crypt_and_hash 1 secret revealed $cipher SHA512 hex:0123456789abcdef
  done
}
