SELECT  inst_id, owner_name, task_name, task_type, settings
{{template "from" .}}
AND     {{template "priority"}} {{.PriorityTest}}
ORDER BY inst_id DESC
LIMIT   100
