package secret

import (
	"strings"

	"jobaudit/ingest/ascii"
)

var (
	passwordWords = []string{"password", "passwd", "passphrase", "pwd", "secret"}
	tokenWords    = []string{"token", "credential", "credentials"}

	// keyKinds make the word key, which mostly means a column, mean a credential.
	keyKinds = []string{
		"access", "api", "app", "auth", "aes", "des", "sm4", "hmac", "sign", "oss", "sts", "secret", "private",
		"encrypt", "encryption",
	}

	// descriptors after such a word show that the key tells about a credential and does not hold it.
	descriptors = strings.Fields(`
		hash hashed md5 sha salt digest enc encrypted masked id ids name names type kind class level status state flag
		count cnt num number len length size max min limit strength policy rule regex pattern format version mode
		time date dt ts at day days ttl timeout interval expire expires expired expiry expiration renewal
		file path dir url uri endpoint host port server provider source src env ref role arn alias prefix header
		field column col table enable enabled required error err reset changed question hint desc algorithm method`)
)

// innerHint returns what the words of a key say, wherever they stand in it.
func innerHint(key string) hint {
	if !mayHoldHint(key) {
		return noHint
	}
	found, previous := noHint, ""
	for word, rest := nextWord(key); word != ""; word, rest = nextWord(rest) {
		kind, isKey := cutSuffixFold(word, "key")
		switch {
		case endsInAny(word, passwordWords):
			found = innerPassword
		case endsInAny(word, tokenWords), isAny(word, "auth") && rest == "",
			isKey && (isAny(kind, keyKinds...) || kind == "" && isAny(previous, keyKinds...)):
			found = max(found, innerToken)
		case found != noHint && isAny(word, descriptors...):
			found = mention
		}
		previous = word
	}
	return found
}

// trigrams has a bit for three letters in a row of each word that innerHint looks for, chosen to be rare in others.
var trigrams = func() (bits [32 * 32]uint32) {
	for _, t := range []string{"ssw", "phr", "pwd", "ecr", "oke", "ede", "uth", "key"} {
		bits[int(t[0]&31)<<5|int(t[1]&31)] |= 1 << (t[2] & 31)
	}
	return bits
}()

// mayHoldHint dismisses nearly every key, without a branch that is hard to predict.
func mayHoldHint(key string) bool {
	var pair, found uint32
	for i := range len(key) {
		letter := uint32(key[i] & 31)
		found |= trigrams[pair] >> letter
		pair = (pair<<5 | letter) % (32 * 32)
	}
	return found&1 != 0
}

// nextWord returns the first word of a key, which a separator or a change to a capital ends, and what follows it.
// Digits belong to a word only in md5 and sm4.
func nextWord(key string) (word, rest string) {
	start := skip(key, 0, func(b byte) bool { return !ascii.IsLetter(b) })
	end := skip(key, start, func(b byte) bool { return 'A' <= b && b <= 'Z' })
	end = skip(key, end, func(b byte) bool { return 'a' <= b && b <= 'z' })
	if end < len(key) && isAny(key[start:end+1], "md5", "sm4") {
		end++
	}
	return key[start:end], key[end:]
}

func endsInAny(word string, suffixes []string) bool {
	for _, suffix := range suffixes {
		if _, ok := cutSuffixFold(word, suffix); ok {
			return true
		}
	}
	return false
}

func cutSuffixFold(s, suffix string) (before string, found bool) {
	if n := len(s) - len(suffix); n >= 0 && strings.EqualFold(s[n:], suffix) {
		return s[:n], true
	}
	return s, false
}
