-- Load, normalize and index the records.  A blank line ends each statement.  ANALYZE
-- reads every row of tables this small, so the plans are the same on every run.
CREATE TABLE staging (id int, day date, name text, city text, product text,
                      quantity int, price numeric(10, 2));

COPY staging FROM 'records.csv' WITH (FORMAT csv);

CREATE TABLE customers AS
  SELECT row_number() OVER (ORDER BY name)::int AS id, name, min(city) AS city,
         0::numeric(14, 2) AS balance
  FROM staging GROUP BY name;

CREATE TABLE orders AS
  SELECT DISTINCT s.id, c.id AS customer, day, 'open'::varchar(10) AS status
  FROM staging s JOIN customers c USING (name);

CREATE TABLE items AS SELECT id AS order_id, product, quantity, price FROM staging;

ALTER TABLE customers ADD PRIMARY KEY (id);

ALTER TABLE orders ADD PRIMARY KEY (id), ADD FOREIGN KEY (customer) REFERENCES customers;

CREATE INDEX ON orders (customer, day);

CREATE INDEX ON items (order_id);

CREATE INDEX ON items (product);

ANALYZE customers, orders, items;

