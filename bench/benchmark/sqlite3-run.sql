CREATE INDEX orders_customer ON orders (customer, date);
CREATE INDEX item_product ON item (product, order_id);

-- Products that are bought together.
SELECT a.product, b.product, count(*) FROM item a JOIN item b USING (order_id)
  WHERE a.product < b.product GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2 LIMIT 100;
SELECT * FROM (
  SELECT strftime('%Y', date) AS year, product, round(sum(count * price), 2),
         rank() OVER (PARTITION BY strftime('%Y', date) ORDER BY sum(count) DESC) AS place
  FROM orders JOIN item ON order_id = id GROUP BY 1, 2) WHERE place <= 10;
SELECT name, (SELECT max(date) FROM orders WHERE customer = customer.id)
  FROM customer WHERE EXISTS
    (SELECT 1 FROM orders WHERE customer = customer.id AND NOT paid) ORDER BY 1, 2;
SELECT count(*) FROM item a
  WHERE rowid % 3 = 0 AND price > (SELECT avg(price) FROM item WHERE product = a.product);

CREATE TABLE opening (text TEXT PRIMARY KEY, uses INTEGER) WITHOUT ROWID;
INSERT INTO opening SELECT upper(substr(trim(text), 1, 12)), 1 FROM line WHERE true
  ON CONFLICT DO UPDATE SET uses = uses + 1;
SELECT * FROM opening WHERE uses > 5 AND text GLOB '[A-Z]*';
SELECT count(DISTINCT text) FROM line WHERE text LIKE '%table%' OR text LIKE '%index%';

CREATE TABLE history (order_id INTEGER, change TEXT);
CREATE TRIGGER log AFTER UPDATE ON item BEGIN
  INSERT INTO history VALUES (new.order_id, printf('%d -> %d', old.count, new.count));
END;
BEGIN;
UPDATE item SET count = count + 1 WHERE price < 100;
DELETE FROM item WHERE order_id IN (SELECT id FROM orders WHERE date < '2015');
COMMIT;
SELECT change, count(*) FROM history GROUP BY 1;
