package link

import (
	"fmt"
	"html"

	"daytwelve/core/app/wire"
	"daytwelve/core/words"
)

// chatLength is the longest message that Discord takes.
const chatLength = 2000

// Make returns the link that opens an input at a page, and the code that embeds it.
func Make(s wire.Shared) (wire.Address, error) {
	view, err := writeView(s.Bookmark)
	if err != nil {
		return wire.Address{}, err
	}
	fragment, err := Encode(s.Bytes, view)
	if err != nil {
		return wire.Address{}, err
	}
	a := wire.Address{
		URL: s.Page + "#" + fragment,
		Embed: fmt.Sprintf(`<iframe src="%s" title="Day Twelve" width="900" height="520" style="border:0;max-width:100%%" allow="clipboard-write; fullscreen"></iframe>`,
			html.EscapeString(s.Page+"?embed#"+fragment)),
	}
	if len(a.URL) > chatLength {
		a.Warning = "This link has " + words.Plural(len(a.URL), "character") + ". Some chats cut a message at 2,000, and the link would then not open."
	}
	return a, nil
}
