{{template "jobs" .}}, traced AS (
SELECT  {{template "owner" .}} AS responsible,
        CONCAT(project_name, '/', {{template "node" .}}) AS node,
        status, cost_cpu, input_bytes
FROM    jobs
)
SELECT  responsible AS owner_id,
        COUNT(DISTINCT node) AS nodes,
        COUNT(*) AS jobs,
        SUM(CASE WHEN status = 'Failed' THEN 1 ELSE 0 END) AS failed,
        COALESCE(SUM(cost_cpu), 0) / 360000 AS cu_hours,
        COALESCE(SUM(input_bytes), 0) AS input_bytes
FROM    traced
GROUP BY responsible
ORDER BY cu_hours DESC
LIMIT   10000
