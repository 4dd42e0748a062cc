SELECT  {{if .Tenant}}task_catalog{{else}}task_schema{{end}}, task_name, task_type, inst_id, status, owner_id, owner_name,
{{- if .Tenant}}
        priority, quota_name, ext_node_id, ext_node_name, ext_node_onduty, ext_node_priority, ext_dagtype,
{{- end}}
        start_time, end_time, input_bytes, cost_cpu, operation_text, settings, ds
{{template "from" .}}
