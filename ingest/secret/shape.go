package secret

import (
	"net"
	"net/netip"
	"regexp"
	"strings"

	"jobaudit/ingest/ascii"
)

// secretLength is that of every AccessKey secret.
const secretLength = 30

func isQuote(b byte) bool   { return b == '"' || b == '\'' }
func isKeyByte(b byte) bool { return keyBytes[b] }
func isBase64(b byte) bool  { return ascii.IsAlnum(b) || b == '+' || b == '/' || b == '=' || b == '%' }

// keyBytes is a table because every name before an = is read.
var keyBytes = func() (is [256]bool) {
	for i := range is {
		b := byte(i)
		is[b] = ascii.IsAlnum(b) || b == '.' || b == '_' || b == '-'
	}
	return is
}()

// skip returns the position of the first byte from at on that fails the test.
func skip(text string, at int, in func(byte) bool) int {
	for at < len(text) && in(text[at]) {
		at++
	}
	return at
}

// skipBack returns the start of the run of bytes that pass the test and end before at.
func skipBack(text string, at int, in func(byte) bool) int {
	for at > 0 && in(text[at-1]) {
		at--
	}
	return at
}

func isAccessKeyID(s string) bool {
	permanent := strings.HasPrefix(s, "LTAI") && len(s) <= 4+22
	return (permanent || strings.HasPrefix(s, "STS.")) && len(s) >= 4+12 && skip(s, 4, ascii.IsAlnum) == len(s)
}

// isAccessKeySecret reports whether s looks like one with nothing else to go by. Of 30 random
// letters and digits, about 13 are capitals and 13 are not; a name in camel case has under six.
func isAccessKeySecret(s string) bool {
	if len(s) != secretLength || skip(s, 0, ascii.IsAlnum) != len(s) {
		return false
	}
	upper, lower, _ := census(s)
	return upper >= 6 && lower >= 6
}

// isRandom reports whether s looks generated: long, unbroken, with both letters and digits.
func isRandom(s string) bool {
	upper, lower, digits := census(s)
	return len(s) >= 16 && skip(s, 0, isBase64) == len(s) && digits > 0 && upper+lower > 0
}

// isPasswordLike reports whether s is more than a word, a name, a number, a path or a date.
func isPasswordLike(s string) bool {
	upper, lower, digits := census(s)
	if len(s) < minCredential || upper+lower == 0 || isStock(s) || strings.Contains(s, "://") || s[0] == '/' {
		return false
	}
	return digits > 0 || strings.ContainsAny(s, "!@#$%^&*+=?~") || upper >= 4 && lower >= 4
}

// isStock reports whether s is what tables and comments hold in place of a password: a flag, a label or a phrase.
func isStock(s string) bool {
	return len(s) < 3 || strings.ContainsFunc(s, func(r rune) bool { return r <= ' ' || r > '~' }) || isAny(s,
		"none", "nil", "n/a", `\\N`, "empty", "unknown", "undefined", "default", "yes", "off", "enabled", "disabled",
		"masked", "hidden", "redacted", "required", "optional", "password", "string")
}

// MaskName returns a key or a name with those of its parts hidden that look generated, as a secret
// does: letters and digits by turns, or a long run of both. Names such as base64 and pv_30d are spared.
func MaskName(name string) string {
	var out strings.Builder
	copied := 0
	for at := 0; at < len(name); at++ {
		end := skip(name, at, ascii.IsAlnum)
		if isGenerated(name[at:end]) {
			out.WriteString(name[copied:at] + Masked)
			copied = end
		}
		at = end
	}
	return out.String() + name[copied:]
}

func isGenerated(part string) bool {
	if len(part) < minCredential {
		return false
	}
	numbers := 0
	for at := skip(part, 0, ascii.IsLetter); at < len(part); at = skip(part, at, ascii.IsLetter) {
		at = skip(part, at, ascii.IsDigit)
		numbers++
	}
	upper, lower, digits := census(part)
	const phoneNumber = 11
	return numbers >= 2 || digits >= phoneNumber || digits >= 3 && upper > 0 && lower > 0 ||
		isAccessKeySecret(part) || isAccessKeyID(part)
}

func census(s string) (upper, lower, digits int) {
	for i := range len(s) {
		switch b := s[i]; {
		case ascii.IsDigit(b):
			digits++
		case ascii.IsLetter(b) && b < 'a':
			upper++
		case ascii.IsLetter(b):
			lower++
		}
	}
	return upper, lower, digits
}

// chineseWords mean password or secret key.
var chineseWords = []string{"密码", "口令", "密钥", "秘钥"}

// A form is a pattern whose first group is a secret, and a mark of it that is quick to search for.
type form struct {
	mark    string
	pattern *regexp.Regexp
}

func chineseLabels() (forms []form) {
	for _, word := range chineseWords {
		forms = append(forms, form{word, regexp.MustCompile(word + `["' ]*[:：=是为]["' ]*([!#-&(-~]+)`)})
	}
	return forms
}

// commandForms are the ways in which commands, headers and comments pass a secret without an assignment.
var commandForms = append([]form{
	{"--password ", regexp.MustCompile(`--password +([^\s"']+)`)},
	{"Bearer ", regexp.MustCompile(`Bearer +([^\s"']+)`)},
	{"Basic ", regexp.MustCompile(`: *Basic +([^\s"']+)`)},
	{"mysql ", regexp.MustCompile(`mysql [^\n]{0,200}?-p([^\s"']+)`)},
	{"@tcp(", regexp.MustCompile(`:([^\s"']+)@tcp\(`)},
}, chineseLabels()...)

// appendLoose adds what is masked on its looks alone: AccessKey secrets, STS ids and addresses.
func appendLoose(matches []match, text string) []match {
	for _, form := range commandForms {
		if !strings.Contains(text, form.mark) {
			continue
		}
		for _, m := range form.pattern.FindAllStringSubmatchIndex(text, -1) {
			matches = append(matches, match{start: m[2], end: m[3], level: private})
		}
	}
	for at := 0; at < len(text); at++ {
		end := skip(text, at, ascii.IsAlnum)
		if id := skip(text, min(end+1, len(text)), ascii.IsAlnum); text[at:end] == "STS" && isAccessKeyID(text[at:id]) {
			end = id
		} else if !isAccessKeySecret(text[at:end]) {
			at = end
			continue
		}
		matches = append(matches, match{start: at, end: end, level: private})
		at = end
	}
	for at := 0; at < len(text); at++ {
		end := skip(text, at, func(b byte) bool { return ascii.IsAlnum(b) || b == '.' || b == ':' || b == '-' })
		if end-at >= len("1.1.1.1") {
			matches = appendAddresses(matches, text[at:end], at)
		}
		at = end
	}
	return matches
}

// appendAddresses adds the IP and MAC addresses in word, which stands at the given position.
func appendAddresses(matches []match, word string, at int) []match {
	if strings.Count(word, ":") >= 2 || strings.Count(word, "-") >= 5 {
		// The address may follow a label, as in MAC:00:16:3e:00:00:01.
		for _, start := range []int{0, strings.IndexByte(word, ':') + 1} {
			rest := strings.TrimRight(word[start:], ".")
			_, notIP := netip.ParseAddr(rest)
			if _, notMAC := net.ParseMAC(rest); notIP == nil || notMAC == nil {
				return append(matches, match{start: at + start, end: at + start + len(rest), level: private})
			}
		}
	}
	if strings.Count(word, ".") < 3 {
		return matches
	}
	for start := 0; start < len(word); start++ {
		end := skip(word, start, func(b byte) bool { return b != ':' && b != '-' })
		part := strings.TrimRight(word[start:end], ".")
		if _, err := netip.ParseAddr(part); err == nil {
			matches = append(matches, match{start: at + start, end: at + start + len(part), level: private})
		}
		start = end
	}
	return matches
}
