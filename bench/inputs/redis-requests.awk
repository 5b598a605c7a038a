# COUNT operations of a web application, as requests in Redis's protocol.  WEIGHTS
# has the percentage of each kind of operation, in the order of the END rule.  A PING
# ends each pipeline.  No reply depends on the clock.  The input is the vocabulary.

function word() {
  return words[skewed(NR)]
}

function phrase(range,    text, i) {
  text = word()
  for (i = skewed(range); i > 0; i--)
    text = text " " word()
  return text
}

# Print the request whose arguments TEXT separates by vertical bars.
function send(text,    arguments, argument_count, i) {
  argument_count = split(text, arguments, "|")
  printf "*%d\r\n", argument_count
  for (i = 1; i <= argument_count; i++)
    printf "$%d\r\n%s\r\n", length(arguments[i]), arguments[i]
}

function use_cache(choice,    key) {
  key = "page:" skewed(40000)
  if (choice <= 6) send("GET|" key)
  else if (choice <= 8) send("SET|" key "|" phrase(40) "|EX|86400")
  else if (choice == 9) send("MGET|" key "|" key "0|" key "1")
  else send("INCR|views:" key)
}

function use_session(choice,    key) {
  key = "session:" skewed(8000)
  if (choice <= 3) send("HSET|" key "|user|" word() "|field" pick(12) "|" phrase(4))
  else if (choice <= 6) send("HGET|" key "|field" pick(12))
  else if (choice <= 8) send("HGETALL|" key)
  else if (choice == 9) send("HINCRBY|" key "|clicks|1")
  else send((pick(8) == 1 ? "DEL|" key : "EXPIRE|" key "|86400"))
}

function use_leaderboard(choice,    key, member) {
  key = "scores:" skewed(60)
  member = word()
  if (choice <= 4) send("ZADD|" key "|" pick(100000) "|" member)
  else if (choice <= 6) send("ZINCRBY|" key "|" pick(50) "|" member)
  else if (choice <= 8) send("ZREVRANK|" key "|" member)
  else if (choice == 9) send("ZREVRANGE|" key "|0|9")
  else send("ZRANGEBYSCORE|" key "|" pick(100000) "|+inf|LIMIT|0|5")
}

function use_queue(choice,    key) {
  key = "jobs:" skewed(200)
  if (choice <= 5) send("LPUSH|" key "|" phrase(12))
  else if (choice <= 8) send("RPOP|" key)
  else if (choice == 9) send("LRANGE|" key "|0|19")
  else send("LTRIM|" key "|0|499")
}

function use_tags(choice,    key) {
  key = "tag:" word()
  if (choice <= 5) send("SADD|" key "|" skewed(5000))
  else if (choice <= 8) send("SISMEMBER|" key "|" skewed(5000))
  else if (choice == 9) send("SINTERCARD|2|" key "|tag:" word())
  else send("PFADD|visitors|" pick(1000000))
}

function use_event_log(choice, id,    key) {
  key = "events:" skewed(20)
  if (choice <= 8) send("XADD|" key "|MAXLEN|1000|" id "-1|kind|" word() "|size|" choice)
  else send("XREVRANGE|" key "|+|-|COUNT|5")
}

# A rate limiter, as a script or as a transaction.
function limit_rate(choice,    key) {
  key = "rate:" skewed(3000)
  if (choice <= 5)
    send("EVAL|local n = redis.call('INCR', KEYS[1]) " \
      "if n > tonumber(ARGV[1]) then redis.call('DEL', KEYS[1]) end return n|1|" key "|9")
  else {
    send("MULTI")
    send("INCR|" key)
    send("EXPIRE|" key "|86400")
    send("EXEC")
  }
}

{ words[NR] = $1 }

END {
  split(weights, weight)
  for (id = 1; id <= count; id++) {
    kind = pick_weighted(weight)
    choice = pick(10)
    if (kind == 1) use_cache(choice)
    else if (kind == 2) use_session(choice)
    else if (kind == 3) use_leaderboard(choice)
    else if (kind == 4) use_queue(choice)
    else if (kind == 5) use_tags(choice)
    else if (kind == 6) use_event_log(choice, id)
    else limit_rate(choice)
    if (id % 100 == 0)
      send("PING")
  }
}
