SELECT city, extract(year FROM day) AS year, count(*), sum(quantity * price)
FROM customers c JOIN orders o ON customer = c.id JOIN items ON order_id = o.id
GROUP BY 1, 2 ORDER BY 1, 2;

SELECT product, total, rank() OVER (ORDER BY total DESC)
FROM (SELECT product, sum(quantity) AS total FROM items GROUP BY 1) totals
ORDER BY 3, 1 LIMIT 100;

SELECT name FROM customers c
WHERE name LIKE '%e%' AND NOT EXISTS (
  SELECT FROM orders WHERE customer = c.id AND day > '2018-01-01')
ORDER BY lower(name), id;

SELECT order_id, string_agg(upper(product), ',' ORDER BY product), round(avg(price), 1)
FROM items GROUP BY 1 HAVING count(*) > 5 ORDER BY 1;

