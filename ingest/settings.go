package ingest

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"jobaudit/ingest/internal/jsonobject"
	"jobaudit/ingest/secret"
)

// PriorityKey is the setting that holds a job's priority.
const PriorityKey = "odps.instance.priority"

// Settings is what a job's settings column says. Jobs may share one, so it must not be changed.
type Settings struct {
	State            SettingsState
	Priority         string
	BaselinePriority string // SKYNET_PRIORITY
	Client           Client
	Flags            []Flag // what Options.Flags has kept of the keys that someone typed

	node Node
}

// SettingsState says whether a job's settings could be examined.
type SettingsState uint8

// The states of a job's settings.
const (
	NoSettings SettingsState = iota // null, or not exported
	Readable
	Unreadable // not a JSON object
)

// A Flag is a session setting.
type Flag struct {
	Key, Value string
	Secret     bool // the value is a credential, and has been left out
}

// A Client is the program that submitted a job. It is empty if the job does not say.
type Client string

// DBT is the one client that rules single out.
const DBT Client = "dbt"

// clients is in the order of testing: a client's user agent also names the SDK that it is built on.
var clients = []struct {
	mark   string
	client Client
}{
	{"dbt-maxcompute", DBT}, {"pyodps/", "pyodps"}, {"odps-jdbc", "jdbc"},
	{"CLT(", "odpscmd"}, {"odps-go-sdk/", "go-sdk"}, {"JavaSDK", "java-sdk"},
}

func clientOf(userAgent string) Client {
	for _, c := range clients {
		if strings.Contains(userAgent, c.mark) {
			return c.client
		}
	}
	if userAgent == "" {
		return ""
	}
	return "other"
}

// Setting returns the value that the job's settings give key, in any letter case.
// It parses them anew, so it is for searches and not for audits.
func (j *Job) Setting(key string) (value string, ok bool) {
	_ = jsonobject.Each(j.RawSettings, func(name string, member gjson.Result) { // unreadable settings have no keys
		if len(name) == len(key) && strings.EqualFold(name, key) {
			value, ok = jsonobject.Text(member), true
		}
	})
	return value, ok
}

// A span is a range of bytes in a settings text.
type span struct{ start, end int32 }

// A settingsParser parses settings texts, one at a time.
type settingsParser struct {
	keep       func(key, value string) (Flag, bool)
	transcoded bool

	settings Settings
	ignored  []span // the contents of the string values that had no bearing on settings
}

// parse fills p.settings, which then points into text.
func (p *settingsParser) parse(text string) error {
	s := &p.settings
	*s, p.ignored = Settings{State: Readable, Flags: s.Flags[:0]}, p.ignored[:0]
	var ext, skynet Node
	var userAgent string
	valid := true
	err := jsonobject.Each(text, func(key string, member gjson.Result) {
		value := jsonobject.Text(member)
		var field *string
		switch key {
		case "EXT_NODE_ID":
			field = &ext.ID
		case "EXT_NODE_NAME":
			field = &ext.Name
		case "EXT_NODE_ONDUTY":
			field = &ext.Owner
		case "EXT_DAGTYPE":
			field = &ext.RunType
		case "SKYNET_ID":
			field = &skynet.ID
		case "SKYNET_NODENAME":
			field = &skynet.Name
		case "SKYNET_ONDUTY":
			field = &skynet.Owner
		case "SKYNET_DAGTYPE":
			field = &skynet.RunType
		case "SKYNET_PRIORITY":
			field = &s.BaselinePriority
		case "user_agent":
			userAgent = value
			return
		}
		switch {
		case field != nil:
			*field = strings.TrimSpace(value)
			valid = valid && ValidText(value, p.transcoded)
		case len(key) == len(PriorityKey) && strings.EqualFold(key, PriorityKey):
			s.Priority = value
			valid = valid && ValidText(value, p.transcoded)
		case p.keep != nil && !secret.Injected(key):
			if flag, ok := p.keep(key, value); ok {
				s.Flags = append(s.Flags, flag)
				valid = valid && ValidText(flag.Key, p.transcoded) && ValidText(flag.Value, p.transcoded)
			}
		case member.Type == gjson.String && isPlain(member.Raw[1:len(member.Raw)-1]):
			p.ignored = append(p.ignored, span{int32(member.Index + 1), int32(member.Index + len(member.Raw) - 1)})
		}
	})
	switch {
	case errors.Is(err, jsonobject.ErrTooDeep):
		return fmt.Errorf("is %w", err)
	case !valid, err != nil && !ValidText(text, p.transcoded):
		return ErrEncoding
	case err != nil:
		s.State = Unreadable
	}
	s.Client = clientOf(userAgent)
	s.node = Node{
		ID:      cmp.Or(someID(ext.ID), someID(skynet.ID)),
		Name:    cmp.Or(ext.Name, skynet.Name),
		Owner:   cmp.Or(someID(ext.Owner), someID(skynet.Owner)),
		RunType: cmp.Or(ext.RunType, skynet.RunType),
	}
	return nil
}
