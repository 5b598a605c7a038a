SELECT date_trunc('quarter', day::timestamp) AS quarter, status,
       count(DISTINCT customer), max(price), round(avg(quantity * price), 2)
FROM orders JOIN items ON order_id = id GROUP BY ROLLUP (1, 2) ORDER BY 1, 2;

WITH totals AS (
  SELECT customer, o.id, sum(quantity * price) AS total
  FROM orders o JOIN items ON order_id = o.id GROUP BY 1, 2)
SELECT name, t.id, sum(total) OVER (PARTITION BY customer ORDER BY t.id)
FROM totals t JOIN customers c ON c.id = customer ORDER BY 3 DESC, 2 LIMIT 200;

SELECT a.product, b.product, count(*)
FROM items a JOIN items b ON a.order_id = b.order_id AND a.product < b.product
GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2 LIMIT 100;

SELECT city, jsonb_agg(jsonb_build_object('name', name, 'balance', balance) ORDER BY id)
FROM customers WHERE name ~ '^[A-R].*[aeiou]' GROUP BY 1 ORDER BY 1;

