package report

import (
	"reflect"
	"sync"

	"jobaudit/ingest/parallel"
	"jobaudit/ingest/secret"
)

// Mask hides whatever looks like a secret or an address in the report's names, and returns r. It comes last, so
// that grouping and matching see the real names, and it walks the whole report, so that no field is forgotten.
func (r *Report) Mask() *Report {
	// The findings are most of a report, so they are masked on all cores and then left out of the walk.
	findings := r.Findings
	parallel.EachChunk(findings, func(chunk []*Finding) { mask(reflect.ValueOf(chunk)) })
	r.Findings = nil
	mask(reflect.ValueOf(r))
	r.Findings = findings
	return r
}

// mask masks each Text, each list of strings and each argument of a message, but in fields tagged mask:"done".
// It writes to a list or a map only where that changes something, since several values may share one.
func mask(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		mask(v.Elem())
	case reflect.Struct:
		for _, i := range fieldsToMask(v.Type()) {
			mask(v.Field(i))
		}
	case reflect.Slice:
		for i := range v.Len() {
			if text, changed := maskItem(v.Index(i)); changed {
				v.Index(i).Set(text)
			}
		}
	case reflect.Map:
		for key, item := range v.Seq2() {
			if text, changed := maskItem(item); changed {
				v.SetMapIndex(key, text)
			}
		}
	case reflect.String:
		if v.Type() == reflect.TypeFor[Text]() {
			v.SetString(secret.Mask(v.String()))
		}
	}
}

// maskItem masks an item of a list or a map. For a string that changes, it returns what must take its place.
func maskItem(item reflect.Value) (_ reflect.Value, changed bool) {
	if item.Kind() == reflect.Interface {
		item = item.Elem()
	}
	if item.Type() != reflect.TypeFor[string]() {
		mask(item)
	} else if masked := secret.Mask(item.String()); masked != item.String() {
		return reflect.ValueOf(masked), true
	}
	return item, false
}

// maskedFields spares looking at a type's tags for each of its values.
var maskedFields sync.Map // of []int, by reflect.Type

// fieldsToMask returns the indexes of a struct's exported fields that have no mask tag.
func fieldsToMask(t reflect.Type) (indexes []int) {
	if known, ok := maskedFields.Load(t); ok {
		return known.([]int)
	}
	for field := range t.Fields() {
		if field.IsExported() && field.Tag.Get("mask") == "" {
			indexes = append(indexes, field.Index[0])
		}
	}
	maskedFields.Store(t, indexes)
	return indexes
}
