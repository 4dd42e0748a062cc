package settings

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"jobaudit/ingest/value"
)

func newParser() *Parser {
	return NewParser(new(Templates), Options{
		Flag:     func(key, text string) value.Flag { return value.Flag{Key: key, Value: text} },
		Injected: func(key string) bool { return key == "biz_id" },
	})
}

func parse(t *testing.T, text string) (s Settings) {
	p := newParser()
	p.Load(text, false)
	require.NoError(t, p.Parse(&s))
	return s
}

func TestFactsAndFlags(t *testing.T) {
	assert.Equal(t, Settings{
		State: Readable, Priority: "2", Client: "pyodps", NodeID: "210000000001000020",
		Flags: []value.Flag{{Key: "a.b", Value: "true"}},
	}, parse(t, `{"ODPS.Instance.Priority": " 2", "EXT_NODE_ID": "-1", "SKYNET_ID": 210000000001000020,
		"biz_id": "7", "user_agent": "pyodps/0.12 JavaSDK", "a\u002eb": true}`))
	assert.Equal(t, Absent, parse(t, "").State)
	for _, text := range []string{`{"a": "b"`, `["a"]`, `{"a": "b"} x`, `{"a": "b\"}`, `{"a": 1,}`} {
		assert.Equal(t, Unreadable, parse(t, text).State, text)
	}
}

func TestNothingIsLostAfterAFaultInAString(t *testing.T) {
	const raw = `"one\n\d\u12 ` + "\t\n" + `two\u8ba2"`
	members, err := AppendMembers(nil, ` {"a\q":`+raw+`,"b":null}`)
	require.NoError(t, err)
	assert.Equal(t, []Member{
		{Key: `a\q`, Value: "one\n\\d\\u12 \t\ntwo订", Raw: raw, Offset: 8},
		{Key: "b", Raw: "null", Offset: 8 + len(raw) + 5},
	}, members)
}

func TestOnlyTrueNestingIsLimited(t *testing.T) {
	nested := func(depth int) string {
		return `{"a":` + strings.Repeat("[", depth-1) + strings.Repeat("]", depth-1) + "}"
	}
	for text, want := range map[string]error{
		nested(MaxDepth): nil, nested(MaxDepth + 1): ErrTooDeep, nested(1 << 20): ErrTooDeep,
		`{"a":"\"` + strings.Repeat("[", 100) + `"}`: nil,
	} {
		_, err := AppendMembers(nil, text)
		assert.Equal(t, want, err)
	}
}

func TestATemplateServesOnlyTheSameSettings(t *testing.T) {
	for _, doubled := range []bool{false, true} {
		spell := func(run, priority string) string {
			text := `{"SKYNET_NODENAME": "a \"long\" enough name", "biz_id": "` + run +
				`", "odps.instance.priority": "` + priority + `"}`
			if doubled {
				return strings.ReplaceAll(text, `"`, `""`)
			}
			return text
		}
		p := newParser()
		loaded := p.Load(spell("7_20261101", "2"), doubled)
		hashes := make([]uint64, 3)
		p.Guess([]string{spell("7_20261102", "2"), spell("7_20261101", "3"), spell(`7_2026110\`, "2")}, hashes)
		assert.Equal(t, loaded, hashes[0], "another run")
		assert.NotEqual(t, loaded, hashes[1], "another priority")
		assert.NotEqual(t, loaded, hashes[2], "a string that does not end")
	}
}

// keepingSecrets stands for a caller that drops a flag's value, unless it is a secret.
func keepingSecrets() *Parser {
	p := newParser()
	p.Flag = func(key, text string) value.Flag { return value.Flag{Key: key, Secret: strings.HasPrefix(text, "pw")} }
	return p
}

func TestAFlagsRunIDSharesATemplateUnlessItSaysMore(t *testing.T) {
	for _, quote := range []string{`"`, `""`} {
		spell := func(id string) string { return strings.ReplaceAll(`{"my.trace": "`+id+`", "b": "1"}`, `"`, quote) }
		p := keepingSecrets()
		loaded := p.Load(spell("run/0a1b2c"), len(quote) == 2)
		hashes := make([]uint64, 2)
		p.Guess([]string{spell("run/ff9e8d"), spell("pw=0a1b2c3")}, hashes)
		assert.Equal(t, loaded, hashes[0], "another run")
		assert.NotEqual(t, loaded, hashes[1], "a secret in its place")
	}
}

// FuzzGuess checks that a text with the hash of another says the same.
func FuzzGuess(f *testing.F) {
	f.Add(`{"biz_id":"7_1","a":"run/00001"}`, `{"biz_id":"7_2","a":"run/00002"}`)
	f.Add(`{"a\"b":"run/00001","SKYNET_ID":"1"}`, `{"a\"b":"pw/000001","SKYNET_ID":"1"}`)
	f.Add(`{"biz_id":"1234567"}`, `{"biz_id":"1","":""}`)
	f.Fuzz(func(t *testing.T, first, second string) {
		p, hashes := keepingSecrets(), make([]uint64, 1)
		var want, got Settings
		loaded, wantErr := p.Load(first, false), p.Parse(&want)
		p.Guess([]string{second}, hashes)
		if hashes[0] == loaded {
			p.Load(second, false)
			require.Equal(t, wantErr, p.Parse(&got))
			require.Equal(t, want, got)
		}
	})
}

// FuzzMembers holds AppendMembers against encoding/json.
func FuzzMembers(f *testing.F) {
	for _, seed := range []string{
		`{}`, ` { "a" : "b\\" , "c":-1.5e3,"d":{"e":["}",null]} } `, `{"a\u002eb":"\"","a":true}`, `{"a":"b",}`,
		`{"a":"\ud83d\ude00 \ud83d \u8ba2\n"}`, "{\"a\":\"\t\\x\\\\\"}", `null`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		members, err := AppendMembers(nil, text)
		var want map[string]json.RawMessage
		if json.Unmarshal([]byte(text), &want) != nil || want == nil {
			require.True(t, err != nil || strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r == '\\' }))
			return
		}
		if errors.Is(err, ErrTooDeep) || !utf8.ValidString(text) {
			return // encoding/json mends broken characters
		}
		require.NoError(t, err)
		got := map[string]json.RawMessage{}
		for _, m := range members {
			got[m.Key] = json.RawMessage(text[m.Offset:][:len(m.Raw)])
			var content string
			if json.Unmarshal([]byte(m.Raw), &content) == nil {
				require.Equal(t, content, m.Value)
			}
		}
		require.Equal(t, want, got)
	})
}

func TestRunID(t *testing.T) {
	for text, want := range map[string]string{
		`{"a":"1","biz_id": "7_20261101_55_1_1"}`: "55", `{""biz_id"":""7_20261101_55_1""}`: "55",
		`{"biz_id":"a^b_c_LTAI5t^d"}`: "", `{"biz_id":"7","b":"1_2_3"}`: "", `{"b":"1_2_3"}`: "",
	} {
		assert.Equal(t, want, RunID(text), text)
	}
}
