# COUNT transactions on the tables of postgresql-15.sql, which have ORDERS orders.
# WEIGHTS has the percentage of each kind, in the order of the END rule.

function send(statement) {
  print statement ";\n"
}

function show_order(order) {
  send("SELECT name, day, status FROM orders o JOIN customers c ON c.id = customer " \
    "WHERE o.id = " order)
  send("SELECT product, quantity * price FROM items WHERE order_id = " order \
    " ORDER BY 1, 2")
}

function list_orders(customer) {
  send("SELECT id, day, (SELECT sum(price) FROM items WHERE order_id = id) FROM orders " \
    "WHERE customer = " customer " ORDER BY day DESC, id LIMIT 5")
}

function add_order(order, customer,    i, quantity) {
  send("INSERT INTO orders VALUES (" order ", " customer ", '2023-01-" pick(28) "', 'new')")
  for (i = skewed(8); i > 0; i--) {
    quantity = skewed(20)
    send("INSERT INTO items VALUES (" order ", 'part" i "', " quantity ", " pick(900) ".50)")
  }
}

function pay_order(order, customer) {
  send("UPDATE orders SET status = 'paid' WHERE id = " order)
  send("UPDATE customers SET balance = balance + " pick(500) " WHERE id = " customer \
    " RETURNING balance")
  send("DELETE FROM items WHERE order_id = " order " AND quantity > 10")
}

END {
  split(weights, weight)
  for (id = 1; id <= count; id++) {
    kind = pick_weighted(weight)
    order = pick(orders)
    customer = skewed(500)
    send("BEGIN")
    if (kind == 1) show_order(order)
    else if (kind == 2) list_orders(customer)
    else if (kind == 3) add_order(orders + id, customer)
    else pay_order(order, customer)
    send("COMMIT")
  }
}
