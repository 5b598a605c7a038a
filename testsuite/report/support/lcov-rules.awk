# Print each violation of lcov 2's consistency rules in a tracefile.

function check_record(  start, end, other, line, hit) {
  for (start in calls) {
    end = (start in end_line) ? end_line[start] : 1e9
    for (other in calls)
      if (!(start in end_line) && other + 0 > start + 0 && other - 1 < end)
        end = other - 1
    hit = 0
    for (line in executions)
      if (line + 0 >= start + 0 && line + 0 <= end + 0 && executions[line] > 0)
        hit = 1
    if (!(start in executions) || hit != (calls[start] > 0))
      print file ":" start ": the function's count contradicts its lines"
  }
  for (line in taken)
    if (!(line in executions) || (taken[line] > 0) != (executions[line] > 0))
      print file ":" line ": the line's count contradicts its branches"
}

BEGIN { FS = "[:,]" }
$1 == "SF" {
  file = substr($0, 4)
  for (line_count = 0; (getline text <file) > 0;)
    line_count++
  close(file)
  split("", start_line); split("", end_line); split("", calls)
  split("", executions); split("", taken)
}
$1 == "FN" {
  if ($NF in start_line)
    print file ": " $NF " has two start lines"
  start_line[$NF] = $2
  if (NF == 4)
    end_line[$2] = $3
}
$1 == "FNDA" { calls[start_line[$3]] += $2 }
$1 == "BRDA" { taken[$2] += $5 }
$1 == "DA" {
  executions[$2] = $3 + 0
  if ($2 > line_count || $3 !~ /^[0-9]+$/)
    print file ": " $0 " is out of range"
}
$1 == "end_of_record" { check_record() }
