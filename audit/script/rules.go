package script

import "jobaudit/audit/finding"

// Rules lists the rules about node code. The settings and priority rules apply to it as well.
var Rules = []*finding.Rule{
	TooLarge, Unclosed, SetOrder, SetAlone, OSSQuotes, Parameter,
	Comment, OnePerLine, InsertInto, LimitWorkers, BadIgnore, ODPS2Types,
}

// The rules about node code.
var (
	TooLarge = &finding.Rule{
		ID:       "node-too-large",
		Severity: finding.High,
		Summary:  "more code than a node may hold",
		Meaning:  "The script has over 128 KB or over 200 statements.",
		Risk:     "DataWorks refuses the node.",
		Remedy:   "Split the script into several nodes.",
	}
	Unclosed = &finding.Rule{
		ID:       "node-unclosed",
		Severity: finding.High,
		Summary:  "a string, name, comment or code block that never ends",
		Meaning:  "A quote, a backtick, `/*` or `#CODE` has no closing mark.",
		Risk:     "The script cannot run, and the rest of it could not be checked.",
		Remedy:   "Close it.",
	}
	SetOrder = &finding.Rule{
		ID:       "node-set-order",
		Severity: finding.Medium,
		Summary:  "a SET or USE after other statements",
		Meaning:  "A SET or USE follows a statement of another kind. One that only repeats what has held from the start is not reported.",
		Risk:     "DataStudio applies it to the earlier statements too and the scheduler does not, so a test run proves nothing about production.",
		Remedy:   "Move it to the top, or move the statements that need it to a node of their own. `jobaudit lint --plan` shows both runs.",
	}
	SetAlone = &finding.Rule{
		ID:       "node-set-alone",
		Severity: finding.Medium,
		Summary:  "a SET or USE with no statement after it",
		Meaning:  "No statement of another kind follows a SET or USE.",
		Risk:     "A node cannot run it by itself.",
		Remedy:   "Remove it, or put it before the statement that needs it.",
	}
	OSSQuotes = &finding.Rule{
		ID:       "node-oss-quotes",
		Severity: finding.Medium,
		Summary:  "an OSS address without quotes",
		Meaning:  "An `oss://` address stands outside any string.",
		Risk:     "The node may fail to be parsed.",
		Remedy:   "Put the address in double quotes.",
	}
	Parameter = &finding.Rule{
		ID:       "node-parameter",
		Severity: finding.Medium,
		Summary:  "a scheduling parameter that is malformed or missing",
		Meaning: "Checked only with `--params`: a space around `=` or in a value, " +
			"a `bizdate` or `date` that is not yyyymmdd, or a `${name}` that no parameter assigns.",
		Risk:   "The node fails, or runs with the wrong text in place of the parameter.",
		Remedy: "Write each parameter as name=value with no space in it, and give other date formats other names.",
	}
	Comment = &finding.Rule{
		ID:       "node-comment",
		Severity: finding.Low,
		Summary:  "a comment that DataWorks does not accept",
		Meaning:  "A comment shares a line with a SET or USE, follows a closing `;` on its line, holds a `;`, or is written `/* */`. Hints are no comments.",
		Risk:     "DataWorks may split the script in the wrong place.",
		Remedy:   "Write it with `--` on a line of its own, without a semicolon.",
	}
	OnePerLine = &finding.Rule{
		ID:       "node-one-per-line",
		Severity: finding.Low,
		Summary:  "two statements on one line",
		Meaning:  "A statement starts on the line where the one before it ends.",
		Risk:     "DataWorks requires a line for each.",
		Remedy:   "Start it on a new line.",
	}
	InsertInto = &finding.Rule{
		ID:       "node-insert-into",
		Severity: finding.Low,
		Summary:  "INSERT INTO, which is not safe to rerun",
		Meaning:  "A statement appends to a table.",
		Risk:     "DataWorks may rerun the node, and the rows are then there twice.",
		Remedy:   "Use INSERT OVERWRITE on a partition that belongs to this run.",
	}
	LimitWorkers = &finding.Rule{
		ID:       "node-limit-workers",
		Severity: finding.Low,
		Summary:  "a LIMIT that defeats a setting for more workers",
		Meaning:  "A statement has a LIMIT while a flag for the number of workers or the split size is set.",
		Risk:     "With a LIMIT only one worker runs at a time, whatever the flag says.",
		Remedy:   "Remove the LIMIT or the SET.",
	}
	BadIgnore = &finding.Rule{
		ID:       "node-bad-ignore",
		Severity: finding.Low,
		Summary:  "a jobaudit:ignore comment that waives nothing",
		Meaning:  "The comment names no known rule, or gives no reason.",
		Risk:     "The finding that it was meant for stays open.",
		Remedy:   "Write `-- jobaudit:ignore RULE reason` on the line before the finding.",
	}
	ODPS2Types = &finding.Rule{
		ID:       "node-odps2-types",
		Severity: finding.Info,
		Summary:  "a 2.0 data type without its flag",
		Meaning:  "The script uses a type such as INT, VARCHAR or TIMESTAMP, and does not set `odps.sql.type.system.odps2`.",
		Risk:     "The statement fails unless the project has the 2.0 types switched on.",
		Remedy:   "Add `set odps.sql.type.system.odps2=true;` at the top, unless the project has it on.",
	}
)
