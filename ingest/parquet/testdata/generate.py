"""Writes the synthetic Parquet files in this folder with pyarrow. reader_test.go computes the same rows."""
import datetime
import decimal

import pyarrow as pa
import pyarrow.parquet as pq

ROWS = range(40)
START = datetime.datetime(2026, 11, 2)
jobs = pa.table({
    "priority": pa.array([None if i % 7 == 0 else i % 10 for i in ROWS], pa.int32()),
    "settings": [None if i % 5 == 0 else '{"k": "%d"}' % (i % 3) for i in ROWS],
    "cost_cpu": [None if i % 4 == 0 else i * 1.5 for i in ROWS],
    "end_time": pa.array([START + datetime.timedelta(minutes=i) for i in ROWS], pa.timestamp("ms")),
    "ext_node_id": pa.array([decimal.Decimal(700 + i) for i in ROWS], pa.decimal128(20, 0)),
})
common = dict(write_page_checksum=True, store_schema=False, row_group_size=25, data_page_size=1, write_batch_size=15)
split = dict(use_dictionary=["settings"], use_byte_stream_split=[c for c in jobs.column_names if c != "settings"])

pq.write_table(jobs, "dictionary-v1.parquet", compression="snappy", **common)
pq.write_table(jobs, "plain-v1.parquet", compression="none", use_dictionary=False, **common)
pq.write_table(jobs, "split-v1.parquet", compression="gzip", **split, **common)
pq.write_table(jobs, "split-v2.parquet", compression="zstd", data_page_version="2.0", **split, **common)

delta = dict(common, use_dictionary=False, write_page_checksum=False)
integers = {"priority": "DELTA_BINARY_PACKED", "end_time": "DELTA_BINARY_PACKED"}
pq.write_table(jobs, "delta-v1.parquet", compression="none",
               column_encoding={"settings": "DELTA_BYTE_ARRAY", **integers}, **delta)
pq.write_table(jobs, "delta-v2.parquet", compression="snappy", data_page_version="2.0",
               column_encoding={"settings": "DELTA_LENGTH_BYTE_ARRAY", **integers}, **delta)

pq.write_table(jobs.append_column("extra", pa.array(["x"] * len(ROWS))), "extra.parquet", **common)

# Optional columns of types that cannot be read, and a second column named result.
pq.write_table(pa.table([
    [9], [["p.a", "p.b"]], [{"name": "p.c"}], [True], pa.array([START], pa.timestamp("ms")), ["ODPS-0130071"], ["other"],
], names=["priority", "input_tables", "output_tables", "complexity", "ext_task_id", "result", "t.result"]),
    "odd-extras.parquet", store_schema=False)
