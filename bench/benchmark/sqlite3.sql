-- Load the inputs.

CREATE TABLE customer (id INTEGER PRIMARY KEY, name TEXT, city TEXT,
                       UNIQUE (name, city));
CREATE TABLE orders (id INTEGER PRIMARY KEY, customer INTEGER, date TEXT,
                     paid INTEGER, note TEXT);
CREATE TABLE item (order_id INTEGER, product TEXT, count INTEGER, price REAL);
CREATE INDEX item_order ON item (order_id);

CREATE TEMP TABLE raw AS
  SELECT value AS doc, value ->> '$.customer.name' AS name,
         value ->> '$.customer.city' AS city
  FROM json_each(readfile('in/records.json'));
INSERT OR IGNORE INTO customer (name, city) SELECT name, city FROM raw;
INSERT INTO orders
  SELECT doc ->> 'id', id, doc ->> 'date', doc ->> 'paid', doc ->> 'note'
  FROM raw JOIN customer USING (name, city);
INSERT INTO item
  SELECT doc ->> 'id', value ->> 'product', value ->> 'count', value ->> 'price'
  FROM raw, json_each(doc, '$.items');

CREATE TABLE line AS SELECT value AS text FROM json_each(
  '[' || replace(json_quote(replace(readfile('in/prose.txt'), '\', '/')), '\n', '","') || ']');
