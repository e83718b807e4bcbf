// Package link packs an input and a view of it into the fragment of a URL.
//
// A fragment is "v1." and then, in unpadded base64url, a zlib stream of the
// view as one line of JSON, a newline, and the input as UTF-8.
package link

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"strings"
)

// The limits of a link.
const (
	MaxLength   = 32_000  // characters in the fragment
	MaxInflated = 4 << 20 // bytes of view and input
)

const version = 1

// Why a link cannot be made or opened.
var (
	ErrTooLong  = errors.New("this input is too long for a link: the limit is 32,000 characters, or 4 MiB before compression")
	ErrDamaged  = errors.New("this link is cut short or damaged; ask for it again, and copy all of it")
	ErrNewer    = errors.New("this link was made by a newer version of Day Twelve; reload the page, or open it where it was made")
	ErrInflates = errors.New("this link unpacks to more than the limit of 4 MiB")
)

// A View is what a link remembers besides the input. Its JSON is stored in
// people's links: fields may be added, but never renamed or given a new meaning.
type View struct {
	Part      int     `json:"part"`
	Mode      string  `json:"mode,omitempty"`
	Algorithm string  `json:"algorithm,omitempty"`
	ThreeD    bool    `json:"threeD,omitempty"`
	Position  int     `json:"position,omitempty"`
	Path      string  `json:"path,omitempty"`
	Moved     []Moved `json:"moved,omitempty"`
}

// Moved is a cave that was dragged, by its number and where it was put.
type Moved struct {
	Cave int32   `json:"cave"`
	X    float64 `json:"x"`
	Y    float64 `json:"y"`
}

// Encode returns the fragment, without its #.
func Encode(text []byte, v View) (string, error) {
	head, err := json.Marshal(v)
	if err != nil {
		return "", err
	}
	if len(head)+1+len(text) > MaxInflated {
		return "", ErrTooLong
	}
	var packed bytes.Buffer
	w, err := zlib.NewWriterLevel(&packed, zlib.BestCompression)
	if err != nil {
		return "", err
	}
	// The view gets a block of its own, so that its letters do not dilute the input's codes.
	_, errHead := w.Write(append(head, '\n'))
	errFlush := w.Flush()
	_, errText := w.Write(text)
	if err := errors.Join(errHead, errFlush, errText, w.Close()); err != nil {
		return "", err
	}
	fragment := "v" + strconv.Itoa(version) + "." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
	if len(fragment) > MaxLength {
		return "", ErrTooLong
	}
	return fragment, nil
}

// Decode opens a fragment.
func Decode(fragment string) ([]byte, View, error) {
	tag, body, _ := strings.Cut(fragment, ".")
	if n, err := strconv.Atoi(strings.TrimPrefix(tag, "v")); err == nil && n > version {
		return nil, View{}, ErrNewer
	} else if n != version {
		return nil, View{}, ErrDamaged
	}
	r, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(body)))
	if err != nil {
		return nil, View{}, ErrDamaged
	}
	inflated, err := io.ReadAll(io.LimitReader(r, MaxInflated+1))
	if len(inflated) > MaxInflated {
		return nil, View{}, ErrInflates
	}
	var v View
	head, text, whole := bytes.Cut(inflated, []byte("\n"))
	if err != nil || !whole || json.Unmarshal(head, &v) != nil || v.Part < 1 || v.Part > 2 {
		return nil, View{}, ErrDamaged
	}
	return text, v, nil
}
