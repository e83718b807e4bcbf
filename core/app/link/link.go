// Package link packs an input and a view of it into the fragment of a URL.
//
// A fragment is "v1." and then, in unpadded base64url, a zlib stream of the
// view as one line of JSON, a newline, and the bytes of the input. The package is
// the app's own, and may change; the format may not.
package link

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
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

// Encode returns the fragment, without its #. view is one line.
//
// Markdown drops a final _ or - from a link, so the view is padded with spaces,
// which change the checksum, until the fragment ends in neither.
func Encode(text []byte, view string) (string, error) {
	for ; ; view += " " {
		fragment, err := pack(text, view)
		if strings.TrimRight(fragment, "_-") == fragment {
			return fragment, err
		}
	}
}

func pack(text []byte, view string) (string, error) {
	head := []byte(view)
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
func Decode(fragment string) (text []byte, view string, err error) {
	tag, body, _ := strings.Cut(fragment, ".")
	if n, err := strconv.Atoi(strings.TrimPrefix(tag, "v")); err == nil && n > version {
		return nil, "", ErrNewer
	} else if n != version {
		return nil, "", ErrDamaged
	}
	r, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(body)))
	if err != nil {
		return nil, "", ErrDamaged
	}
	inflated, err := io.ReadAll(io.LimitReader(r, MaxInflated+1))
	if len(inflated) > MaxInflated {
		return nil, "", ErrInflates
	}
	head, text, whole := bytes.Cut(inflated, []byte("\n"))
	if err != nil || !whole {
		return nil, "", ErrDamaged
	}
	return text, string(head), nil
}
