-- DuckDB's nearest equivalent of each command. The benchmark defines the view history,
-- and sets each query after "-- name:" going alone.

-- name: common
CREATE MACRO facts(s) AS json_extract_string(s,
  ['$.SKYNET_ID', '$.SKYNET_NODENAME', '$.SKYNET_ONDUTY', '$.user_agent', '$."odps.instance.priority"']);
CREATE MACRO client_of(agent) AS CASE
  WHEN contains(agent, 'dbt-maxcompute') THEN 'dbt' WHEN contains(agent, 'pyodps/') THEN 'pyodps'
  WHEN contains(agent, 'odps-jdbc') THEN 'jdbc' WHEN contains(agent, 'CLT(') THEN 'odpscmd' ELSE 'java-sdk' END;
CREATE MACRO workload(node, owner, agent) AS coalesce(node, owner || '/' || client_of(agent));
CREATE MACRO priority_in(sql) AS nullif(regexp_extract(sql, '(?i)(?:^|;)\s*set\s+odps\.instance\.priority\s*=\s*([^;]*)', 1), '');
CREATE MACRO sets_in(sql) AS regexp_extract_all(sql, '(?i)(?:^|;)\s*set\s+([\w.]+\s*=\s*[^;]*)', 1);

-- name: priorities
WITH jobs AS (
  SELECT DISTINCT ON (project, inst_id, task_name) project, task_type, owner_id, cost_cpu, f[1] AS node, f[2] AS node_name,
         f[3] AS onduty, client_of(f[4]) AS client, least(f[5], priority_in(operation_text)) AS priority
  FROM (SELECT *, facts(settings) AS f FROM history))
SELECT project, coalesce(node, coalesce(onduty, owner_id) || '/' || client) AS workload, priority, task_type,
       count(*) AS jobs, coalesce(sum(cost_cpu), 0) / 360000 AS cu_hours, any_value(node_name) AS node_name
FROM jobs GROUP BY ALL

-- name: owners
-- A finding is taken to be any flag or urgent priority of a workload.
WITH jobs AS (
  SELECT DISTINCT ON (project, inst_id, task_name) project, status, cost_cpu, input_bytes, owner_id, owner_name,
         end_time - start_time AS length, f[1] AS node, coalesce(f[3], owner_id) AS owner, client_of(f[4]) AS client, f[5] AS priority,
         list_concat(sets_in(operation_text), regexp_extract_all(settings, '"odps\.s[^"]+": *"[^"]*"')) AS flags
  FROM (SELECT *, facts(settings) AS f FROM history)),
alike AS (
  SELECT owner, project, node, client, priority, flags, any_value(owner_name) FILTER (owner = owner_id) AS name, count(*) AS jobs,
         sum(cost_cpu) AS cpu, count(*) FILTER (status = 'Failed') AS failed, sum(input_bytes) AS input_bytes, max(length) AS longest
  FROM jobs GROUP BY ALL),
flags AS (
  SELECT DISTINCT owner, project, coalesce(node, client), unnest(list_concat(flags, [p FOR p IN [priority] IF p < '8'])) FROM alike)
SELECT owner, any_value(name) AS name, sum(jobs)::BIGINT AS jobs, coalesce(sum(cpu), 0) / 360000 AS cu_hours, count(DISTINCT node) AS nodes,
       sum(failed) AS failed, sum(input_bytes) AS input_bytes, max(longest) AS longest, any_value(findings) AS findings
FROM alike LEFT JOIN (SELECT owner, count(*) AS findings FROM flags GROUP BY owner) USING (owner) GROUP BY owner

-- name: sets
WITH jobs AS (
  SELECT DISTINCT ON (project, inst_id, task_name) project, owner_id, cost_cpu, input_bytes, settings, sets_in(operation_text) AS sets
  FROM history),
parsed AS (SELECT *, settings::JSON::MAP(VARCHAR, VARCHAR) AS m FROM jobs),
flags AS (
  SELECT project, workload(m['SKYNET_ID'], owner_id, m['user_agent']) AS workload, cost_cpu, input_bytes,
         unnest(list_concat(map_entries(m), [{key: trim(split_part(s, '=', 1)), value: trim(split_part(s, '=', 2))}
           FOR s IN sets IF NOT map_contains(m, trim(split_part(s, '=', 1)))]), recursive := true)
  FROM parsed)
SELECT project, workload, key, CASE WHEN key LIKE 'odps.%' THEN value END AS value,
       count(*) AS jobs, coalesce(sum(cost_cpu), 0) / 360000 AS cu_hours, sum(input_bytes) AS input_bytes
FROM flags WHERE key NOT LIKE 'SKYNET%' AND key NOT IN ('biz_id', 'user_agent', 'odps.sql.select.output.format') GROUP BY ALL

-- name: checklist
WITH jobs AS (
  SELECT DISTINCT ON (project, inst_id, task_name) project, task_type, owner_id, cost_cpu, ds, hour(start_time) AS hour, f[1] AS node,
         f[3] AS onduty, client_of(f[4]) AS client, f[5] AS priority,
         priority_in(operation_text) AS set_priority
  FROM (SELECT *, facts(settings) AS f FROM history))
SELECT project, coalesce(node, coalesce(onduty, owner_id) || '/' || client) AS workload, priority, task_type, set_priority, hour, ds,
       count(*) AS jobs, coalesce(sum(cost_cpu), 0) / 360000 AS cu_hours
FROM jobs GROUP BY GROUPING SETS ((project, workload, priority, task_type, set_priority), (priority, hour), (project, ds))

-- name: jobs
SELECT DISTINCT ON (project, inst_id, task_name) inst_id, owner_name, task_name, task_type, settings
FROM history WHERE least(json_extract_string(settings, '$."odps.instance.priority"'), priority_in(operation_text)) = '2'
ORDER BY end_time DESC, inst_id DESC LIMIT 100

-- name: trend
-- For an archive, which has no copies to drop. A finding is taken to be any flag or urgent priority of a workload.
WITH alike AS (
  SELECT date_trunc('week', strptime(ds::VARCHAR, '%Y%m%d'))::DATE AS period, project, ext_node_id, owner_id, priority, settings,
         operation_text, count(*) AS jobs, count(*) FILTER (status = 'Failed') AS failed, sum(cost_cpu) / 360000 AS cu_hours,
         sum(CASE WHEN quota_name <> 'os_PayAsYouGoQuota' THEN cost_cpu / 360000 * 22 / 720
                  WHEN status <> 'Failed' THEN input_bytes / 2 ** 30 * complexity * 0.0438 END) AS cost
  FROM history GROUP BY ALL),
flags AS (
  SELECT DISTINCT period, project, coalesce(ext_node_id, owner_id),
         unnest(list_concat([e.key || '=' || e.value FOR e IN map_entries(settings::JSON::MAP(VARCHAR, VARCHAR)) IF e.key LIKE 'odps.%'],
                            sets_in(operation_text), [priority FOR p IN [priority] IF p < '8']))
  FROM alike)
SELECT period, sum(jobs)::BIGINT AS jobs, sum(failed)::BIGINT AS failed, sum(cu_hours) AS cu_hours, sum(cost) AS cost,
       (SELECT count(*) FROM flags f WHERE f.period = alike.period) AS findings
FROM alike GROUP BY period
