-- These fit their tables. Hover over one to see where it goes.
SELECT order_id, total FROM orders_by_user WHERE user_id = ? LIMIT 20;

SELECT ts, celsius
FROM readings
WHERE sensor_id = 's-17' AND day = '2026-10-17' AND ts >= ? AND ts < ?;

INSERT INTO orders_by_user (user_id, order_date, order_id, shipment, total)
VALUES (?, ?, ?, ?, ?);

-- Cassandra would refuse these. Each has a quick-fix.
SELECT * FROM readings WHERE sensor_id = 's-17';

SELECT order_id, total FROM orders_by_user WHERE shipment = ? ORDER BY order_date DESC;
