-- {{.Query.Summary}}.
{{- if .MaxCompute}}
{{- if .Query.Download}}
-- Run it with odpscmd -f, in a project where you may create tables. The file may hold secrets.
{{- end}}
{{- if .Tenant}}
SET odps.namespace.schema=true;
{{- end}}
SET odps.sql.type.system.odps2=true;
{{- end}}
{{if and .MaxCompute .Query.Download}}
DROP TABLE IF EXISTS jobaudit_{{.Query.Name}};

CREATE TABLE jobaudit_{{.Query.Name}} LIFECYCLE 1 AS
{{.Body}};

tunnel download -cf true -h true jobaudit_{{.Query.Name}} {{.Query.Download}};

DROP TABLE jobaudit_{{.Query.Name}};
{{- else}}
{{.Body}};
{{- end}}
