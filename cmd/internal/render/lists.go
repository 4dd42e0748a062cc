package render

// where returns the items that keep accepts, in a slice of their own.
func where[T any](items []T, keep func(T) bool) (kept []T) {
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// groupBy splits items by key. Groups are in the order of their first items.
func groupBy[T any, K comparable](items []T, key func(T) K) (groups [][]T) {
	index := map[K]int{}
	for _, item := range items {
		i, ok := index[key(item)]
		if !ok {
			i, index[key(item)], groups = len(groups), len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], item)
	}
	return groups
}

// limit returns the first top items, and how many that leaves out.
func limit[T any](items []T, top int) (shown []T, left int) {
	if top == 0 || len(items) <= top {
		return items, 0
	}
	return items[:top], len(items) - top
}
