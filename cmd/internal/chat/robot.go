package chat

import (
	"bytes"
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"

	"jobaudit/ingest/message"
)

// Patience says how long a robot is waited for.
type Patience struct {
	Timeout    time.Duration // of one request
	FirstPause time.Duration // after a failure; each later one is twice as long
	Tries      uint
}

// Usual gives up on a robot that does not answer within a minute, so that a cron job ends.
var Usual = Patience{Timeout: 10 * time.Second, FirstPause: time.Second, Tries: 4}

// client follows no redirect, which could lead a message anywhere. Its transport honours the proxy variables.
var client = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// A Robot is one URL of a service. All who send to that URL must take turns with it, to keep to its rates.
type Robot struct {
	service  *Service
	url      *url.URL
	patience Patience
	ended    []time.Time // each request so far
}

// NewRobot returns the robot at a URL, which must be HTTPS unless it is on this machine.
func (s *Service) NewRobot(address string, patience Patience) (*Robot, error) {
	u, err := url.Parse(address)
	if err != nil || u.Hostname() == "" || u.Scheme != "https" && u.Scheme != "http" {
		return nil, message.Error("notify.bad-url")
	}
	ip, _ := netip.ParseAddr(u.Hostname())
	if u.Scheme == "http" && !ip.IsLoopback() && u.Hostname() != "localhost" {
		return nil, message.Error("notify.not-https")
	}
	return &Robot{service: s, url: u, patience: patience}, nil
}

// Send sends a message, signed if there is a secret. It tries again after a failure that may pass.
func (r *Robot) Send(ctx context.Context, m Message, secret string) error {
	pauses := backoff.NewExponentialBackOff()
	pauses.InitialInterval, pauses.Multiplier = r.patience.FirstPause, 2
	var last *refusal
	tries := 0
	_, err := backoff.Retry(ctx, func() (struct{}, error) {
		select {
		case <-ctx.Done():
			return struct{}{}, backoff.Permanent(ctx.Err())
		case <-time.After(r.untilItsTurn()):
		}
		last = r.post(ctx, m, secret)
		tries, r.ended = tries+1, append(r.ended, time.Now())
		return struct{}{}, last.forBackoff()
	}, backoff.WithBackOff(pauses), backoff.WithMaxTries(r.patience.Tries))
	if err == nil || last == nil {
		return err
	}
	reason := message.New("notify.reason." + string(cmp.Or(last.reason, refused)))
	return message.Error("notify.not-taken", "reason", reason, "said", r.quotable(last.said, secret), "tries", tries)
}

// untilItsTurn returns how long the next request must wait. It counts from the ends
// of the earlier ones, since one that was slow on its way arrived later than it was sent.
func (r *Robot) untilItsTurn() (wait time.Duration) {
	for _, limit := range r.service.rates {
		if n := len(r.ended); n >= limit.requests {
			wait = max(wait, limit.within-time.Since(r.ended[n-limit.requests]))
		}
	}
	return wait
}

var errNotTaken = errors.New("the message was not taken")

// forBackoff returns the error that tells the library whether and when to try again. r may be nil.
func (r *refusal) forBackoff() error {
	switch {
	case r == nil:
		return nil
	case !r.mayPass():
		return backoff.Permanent(errNotTaken)
	case r.wait > 0:
		return &backoff.RetryAfterError{Duration: r.wait}
	}
	return errNotTaken
}

func (r *Robot) post(ctx context.Context, m Message, secret string) *refusal {
	const longestAnswer = 64 << 10
	target, query := *r.url, r.url.Query()
	body := encode(r.service.request(m, query, secret, time.Now()))
	target.RawQuery = query.Encode()

	ctx, cancel := context.WithTimeout(ctx, r.patience.Timeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, target.String(), bytes.NewReader(body))
	if err != nil {
		return unanswered(err)
	}
	request.Header.Set("Content-Type", "application/json; charset=utf-8")
	answer, err := client.Do(request)
	if err != nil {
		return unanswered(err)
	}
	defer func() { _ = answer.Body.Close() }()
	text, err := io.ReadAll(io.LimitReader(answer.Body, longestAnswer))
	if err != nil {
		return unanswered(err)
	}
	return r.service.judge(answer, text)
}

func sign(key, text string) string {
	mac := hmac.New(sha256.New, []byte(key))
	mac.Write([]byte(text))
	return base64.StdEncoding.EncodeToString(mac.Sum(nil))
}

// unquotable matches an address, and a word as long as a token or a signature.
var unquotable = regexp.MustCompile(`\S*[/?=%]\S*|[A-Za-z0-9+-]{20,}`)

// quotable returns what a service said, without anything that it may have taken from the request.
func (r *Robot) quotable(said, secret string) string {
	const longest, shortestToken = 200, 4
	private := []string{secret, r.url.Host, r.url.Path[strings.LastIndexByte(r.url.Path, '/')+1:]}
	for _, values := range r.url.Query() {
		private = append(private, values...)
	}
	for _, text := range private {
		if len(text) >= shortestToken && text != "send" {
			said = strings.ReplaceAll(said, text, "***")
		}
	}
	runes := []rune(unquotable.ReplaceAllString(said, "***"))
	return strings.Join(strings.Fields(string(runes[:min(len(runes), longest)])), " ")
}
