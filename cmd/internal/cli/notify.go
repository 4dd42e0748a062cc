package cli

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"jobaudit/audit/config"
	"jobaudit/audit/report"
	"jobaudit/cmd/internal/chat"
	"jobaudit/cmd/internal/layout"
	"jobaudit/cmd/internal/words"
	"jobaudit/ingest/message"
	"jobaudit/ingest/secret"
)

// A notifier is one run of notify.
type notifier struct {
	only    []string
	dryRun  bool
	failure string

	config config.Config
	report *report.Report // nil with --failure
}

// A delivery is the messages for one channel, and what became of them.
type delivery struct {
	name string
	config.Channel
	messages []chat.Message
	sent     int
	err      error
}

func newNotify() *cobra.Command {
	var n notifier
	cmd := &cobra.Command{Use: "notify REPORT.json", Args: atMost(1), RunE: n.run}
	flags := cmd.Flags()
	flags.SortFlags = false
	configFlag(cmd)
	flags.StringSliceVar(&n.only, "only", nil, "CHANNEL")
	flags.BoolVar(&n.dryRun, "dry-run", false, "")
	flags.StringVar(&n.failure, "failure", "", "TEXT")
	return cmd
}

func (n *notifier) run(cmd *cobra.Command, args []string) (err error) {
	if hasFailure := strings.TrimSpace(n.failure) != ""; hasFailure == (len(args) == 1) {
		return message.Error("notify.report-or-failure")
	}
	n.config, err = configuration(cmd)
	if err != nil {
		return &exitError{exitUsage, err}
	}
	names, err := n.channels(len(args) == 0)
	if err != nil {
		return err
	}
	if len(args) == 1 {
		n.report, err = parseFile(args[0], report.Parse)
		if err != nil {
			return failure(err)
		}
		if n.report.Findings == nil || n.report.Coverage == nil {
			return failure(fileError(args[0], message.Error("notify.no-findings")))
		}
		n.checkReach(cmd)
	}

	var deliveries []*delivery
	for _, name := range names {
		d := &delivery{name: name, Channel: n.config.Channels[name]}
		if brief := n.brief(cmd, d); brief != nil {
			d.messages = chat.For(d.Type).Compose(brief, cmp.Or(d.ReportURL, n.config.ReportURL))
		}
		deliveries = append(deliveries, d)
	}
	if !n.dryRun {
		deliver(cmd.Context(), deliveries)
	}
	return n.tell(cmd, deliveries)
}

// channels returns the names of the channels to send to.
func (n *notifier) channels(digestOnly bool) ([]string, error) {
	names := slices.Sorted(maps.Keys(n.config.Channels))
	if len(names) == 0 {
		return nil, message.Error("notify.no-channels")
	}
	for _, name := range n.only {
		if !slices.Contains(names, name) {
			return nil, message.Error("notify.unknown-channel", "name", name, "names", message.Few(names))
		}
	}
	names = slices.DeleteFunc(names, func(name string) bool {
		return len(n.only) > 0 && !slices.Contains(n.only, name) || digestOnly && n.config.Channels[name].Teams != nil
	})
	if len(names) == 0 {
		return nil, message.Error("notify.no-digest-channel")
	}
	return names, nil
}

// brief returns what a channel is to be told, or nil.
func (n *notifier) brief(cmd *cobra.Command, d *delivery) *layout.Brief {
	opts := layout.Options{Words: printer(cmd)}
	if d.Lang != "" {
		opts.Words, _ = words.For(d.Lang)
	}
	switch {
	case n.report == nil:
		return layout.FailureBrief(n.withoutCredentials(n.failure), opts)
	case d.Teams != nil:
		n.checkTeams(cmd, d)
		if n.report.Uneventful() {
			return nil
		}
		return layout.TeamBrief(n.report, opts, d.Teams, n.member)
	case n.report.Uneventful():
		return nil
	}
	var reached []string
	for _, ch := range n.config.Channels {
		reached = append(reached, ch.Teams...)
	}
	return layout.DigestBrief(n.report, opts, reached, n.member)
}

// member returns who an owner is. The configuration outranks the report, which may be older or made without it.
func (n *notifier) member(ref report.NodeRef) layout.Member {
	p := n.config.People[string(ref.OwnerID)]
	return layout.Member{
		ID: string(ref.OwnerID), Name: report.ShortName(cmp.Or(p.Name, string(ref.Owner))),
		Team: cmp.Or(p.Team, string(ref.Team)), Mention: strings.TrimPrefix(strings.TrimSpace(p.Mention), "@"),
	}
}

// checkReach warns if no channel gets the digest, which alone has the faults and the items of those in no team.
func (n *notifier) checkReach(cmd *cobra.Command) {
	getsDigest := func(ch config.Channel) bool { return ch.Teams == nil }
	if !n.report.Uneventful() && !slices.ContainsFunc(slices.Collect(maps.Values(n.config.Channels)), getsDigest) {
		notify(cmd, message.New("notify.no-digest"))
	}
}

// checkTeams warns of a team that nobody is in, whose channel would be silent for ever.
func (n *notifier) checkTeams(cmd *cobra.Command, d *delivery) {
	known := map[string]bool{}
	for _, p := range n.config.People {
		known[strings.ToLower(p.Team)] = true
	}
	for _, row := range n.report.Owners {
		known[strings.ToLower(string(row.Team))] = true
	}
	for _, team := range d.Teams {
		if !known[strings.ToLower(team)] {
			notify(cmd, message.New("notify.empty-team", "channel", d.name, "team", team))
		}
	}
}

// urlToken matches the part of a robot's URL that is its key, which a program may print by itself.
var urlToken = regexp.MustCompile(`[A-Za-z0-9-]{20,}`)

// withoutCredentials masks a script's text, which may hold whatever a failing program printed.
func (n *notifier) withoutCredentials(text string) string {
	for _, ch := range n.config.Channels {
		address := getenv(ch.URLEnv)
		for _, value := range append([]string{address, getenv(ch.SecretEnv)}, urlToken.FindAllString(address, -1)...) {
			if value != "" {
				text = strings.ReplaceAll(text, value, secret.Masked)
			}
		}
	}
	return secret.Mask(text)
}

func getenv(name string) string { return strings.TrimSpace(os.Getenv(name)) }

// checkSet returns an error if a field names a variable that is not set. It quotes only a name in capitals,
// since a short secret, as Feishu's are, may have been put in the place of one.
func checkSet(field, name string) error {
	switch {
	case name == "" || getenv(name) != "":
		return nil
	case name != strings.ToUpper(name):
		return message.Error("notify.unset-field", "field", field)
	}
	return message.Error("notify.unset", "name", name)
}

// deliver sends to all robots at once, so that one that hangs holds up no other. Channels that share a robot take
// turns.
func deliver(ctx context.Context, deliveries []*delivery) {
	byURL := map[[2]string][]*delivery{}
	for _, d := range deliveries {
		if len(d.messages) > 0 {
			d.err = cmp.Or(checkSet("url_env", d.URLEnv), checkSet("secret_env", d.SecretEnv))
		}
		if key := [...]string{string(d.Type), getenv(d.URLEnv)}; d.err == nil && len(d.messages) > 0 {
			byURL[key] = append(byURL[key], d)
		}
	}
	var wg sync.WaitGroup
	for key, sharing := range byURL {
		wg.Go(func() {
			robot, err := chat.For(sharing[0].Type).NewRobot(key[1], chat.Usual)
			for _, d := range sharing {
				d.err = err
				d.sendTo(ctx, robot)
			}
		})
	}
	wg.Wait()
}

// sendTo sends the messages in order, and stops at the first that fails.
func (d *delivery) sendTo(ctx context.Context, robot *chat.Robot) {
	for d.err == nil && d.sent < len(d.messages) {
		d.err = robot.Send(ctx, d.messages[d.sent], getenv(d.SecretEnv))
		if d.err == nil {
			d.sent++
		}
	}
}

// tell prints what was sent or would be, and returns an error if any channel failed.
func (n *notifier) tell(cmd *cobra.Command, deliveries []*delivery) error {
	var failed, lines []string
	for _, d := range deliveries {
		if d.err != nil {
			failed = append(failed, d.name)
			notify(cmd, message.New("notify.failed",
				"channel", d.name, "cause", d.err, "sent", d.sent, "n", len(d.messages)))
			continue
		}
		lines = append(lines, printer(cmd).T("notify.sent", "channel", d.name, "n", len(d.messages), "dry", n.dryRun))
		for i := 0; n.dryRun && i < len(d.messages); i++ {
			lines = append(lines, "", d.messages[i].String(), "")
		}
	}
	for _, line := range lines {
		if _, err := fmt.Fprintln(cmd.OutOrStdout(), line); err != nil {
			return failure(fileError(printer(cmd).T("run.stdout"), err))
		}
	}
	if failed != nil {
		return failure(message.Error("notify.retry", "only", strings.Join(failed, ",")))
	}
	return nil
}
