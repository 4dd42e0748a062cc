-- {{.Query.Summary}}.
{{- if .MaxCompute}}
{{- if .Query.Download}}
-- Run it with odpscmd -f, in a project where you may create tables. The file may hold secrets.
{{- end}}
SET odps.namespace.schema={{.Tenant}};
SET odps.sql.timezone=Asia/Shanghai;
SET odps.sql.type.system.odps2=true;
{{- end}}
{{if and .MaxCompute .Query.Download}}
DROP TABLE IF EXISTS jobaudit_{{.Query.Name}};

CREATE TABLE jobaudit_{{.Query.Name}} LIFECYCLE 1 AS
{{.Body}};

{{if .Tenant}}SET odps.namespace.schema=false;
{{end}}tunnel download -cf true -h true -tz Asia/Shanghai jobaudit_{{.Query.Name}} {{.Query.Download}};

DROP TABLE jobaudit_{{.Query.Name}};
{{- else}}
{{.Body}};
{{- end}}
