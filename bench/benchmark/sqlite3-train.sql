SELECT city, count(*), round(sum(count * price), 2)
  FROM customer JOIN orders ON customer = customer.id JOIN item ON order_id = orders.id
  GROUP BY city ORDER BY 3 DESC;
CREATE INDEX item_product ON item (product, price);
SELECT product, min(price), max(price) FROM item GROUP BY 1 HAVING count(*) > 20;
SELECT id, sum(paid) OVER (ORDER BY date, id ROWS 30 PRECEDING) FROM orders;
SELECT count(*) FROM orders WHERE id IN (SELECT order_id FROM item WHERE count > 5);

CREATE INDEX line_text ON line (text);
SELECT count(*), avg(length(text)) FROM line WHERE text LIKE '%pattern%match%';
WITH RECURSIVE split (word, rest) AS (
  SELECT '', trim(text) || ' ' FROM line WHERE rowid % 4 = 0 UNION ALL
  SELECT substr(rest, 1, instr(rest, ' ') - 1), substr(rest, instr(rest, ' ') + 1)
    FROM split WHERE rest != '')
SELECT lower(word), count(*) FROM split GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 50;

BEGIN;
UPDATE item SET price = price * 1.1 WHERE count < 3;
DELETE FROM line WHERE length(text) < 40;
DELETE FROM orders WHERE NOT paid;
COMMIT;
SELECT count(*), total(price) FROM item;
