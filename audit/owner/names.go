package owner

import (
	"cmp"
	"strings"

	"jobaudit/ingest"
	"jobaudit/ingest/secret"
)

// A Directory gives account ids their names. The zero Directory is ready to use.
type Directory struct {
	People map[string]string // from the configuration, which outranks the export

	accounts map[string]*account
}

type account struct {
	name string
	day  ingest.Day // on which it last had that name
}

// Learn notes that the account id submitted a job under a name. An account can be renamed, so the
// latest name stands. The strings may be lent.
func (d *Directory) Learn(id, name string, day ingest.Day) {
	if id == "" || name == "" {
		return
	}
	a := d.accounts[id]
	if a == nil {
		if d.accounts == nil {
			d.accounts = map[string]*account{}
		}
		a = new(account)
		d.accounts[strings.Clone(id)] = a
	}
	if name == a.name {
		a.day = max(a.day, day)
	} else if cmp.Or(cmp.Compare(day, a.day), cmp.Compare(name, a.name)) > 0 {
		*a = account{strings.Clone(name), day}
	}
}

// Merge learns all that other has.
func (d *Directory) Merge(other *Directory) {
	for id, a := range other.accounts {
		d.Learn(id, a.name, a.day)
	}
}

// Name returns the name of an id, or the id if it has none.
func (d *Directory) Name(id string) string { return cmp.Or(d.People[id], d.exported(id), id) }

func (d *Directory) exported(id string) string {
	if a := d.accounts[id]; a != nil {
		return secret.Mask(a.name)
	}
	return ""
}

// Matches reports whether query is the id or one of its names, in full or as Short gives it.
func (d *Directory) Matches(query, id string) bool {
	for _, name := range []string{id, d.People[id], d.exported(id)} {
		if name != "" && (strings.EqualFold(query, name) || strings.EqualFold(query, Short(name))) {
			return true
		}
	}
	return false
}

// Short returns the part of an account name that tells people apart:
// user for RAM$main:user, and login for ALIYUN$login.
func Short(name string) string {
	if rest, ok := strings.CutPrefix(name, "RAM$"); ok {
		return rest[strings.IndexByte(rest, ':')+1:]
	}
	return strings.TrimPrefix(name, "ALIYUN$")
}
