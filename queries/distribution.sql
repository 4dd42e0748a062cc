SELECT  priority, task_type, COUNT(*) AS cnt
FROM (
SELECT  {{template "priority"}} AS priority, task_type
{{template "from" .}}
) jobs
GROUP BY priority, task_type
ORDER BY cnt DESC
LIMIT   10000
