package history

import "jobaudit/ingest/secret"

// recentIDs keeps the three greatest instance ids, which are the latest, since an id starts
// with its time. They are held in place because nearly every job displaces one.
type recentIDs [3]struct {
	length uint8
	text   [39]byte // real ids have about 30 characters; a longer one is no use as an example
}

func (r *recentIDs) at(i int) []byte { return r[i].text[:r[i].length] }

func (r *recentIDs) add(id string) {
	if len(id) > len(r[0].text) {
		return
	}
	for i := range r {
		if id > string(r.at(i)) {
			for j := len(r) - 1; j > i; j-- {
				r[j] = r[j-1]
			}
			r[i].length = uint8(copy(r[i].text[:], id))
			return
		}
		if id == string(r.at(i)) {
			return
		}
	}
}

func (r *recentIDs) merge(other *recentIDs) {
	for i := range other {
		r.add(string(other.at(i)))
	}
}

func (r *recentIDs) list() []string {
	ids := make([]string, 0, len(r))
	for i := range r {
		if r[i].length > 0 {
			ids = append(ids, secret.Mask(string(r.at(i))))
		}
	}
	return ids
}
