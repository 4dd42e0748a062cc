--odps sql
--********************************************************************--
-- Synthetic sample: a priority that the history takes for a baseline's
--********************************************************************--
set odps.instance.priority=2;

INSERT OVERWRITE TABLE dws_order PARTITION (ds='${bizdate}')
SELECT city, SUM(amount) AS amount FROM dwd_order_detail WHERE ds = '${bizdate}' GROUP BY city;
