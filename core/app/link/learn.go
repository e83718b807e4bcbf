package link

import "daytwelve/core/app/wire"

// readSearch fills in the settings of the search. The rest of b has been read.
func readSearch(stored Fields, b *wire.Bookmark) { b.Settings.Algorithm = stored.Text("algorithm") }

func writeSearch(b wire.Bookmark, stored Fields) { stored.Set("algorithm", b.Settings.Algorithm) }
