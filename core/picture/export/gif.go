package export

import (
	"bytes"
	"image"
	"image/gif"

	"daytwelve/core/work"
)

// GIF returns a film of some frames, at a rate that divides 100. They share one
// palette, taken from a few of them, so that what does not change stays
// identical and is stored only once.
func GIF(frames, rate int, frame func(int) (*image.RGBA, error), watch work.Watch) ([]byte, error) {
	const samples = 14
	colours := new(palette)
	for i := range samples {
		pixels, err := frame(i * frames / samples)
		if err != nil {
			return nil, err
		}
		colours.see(pixels)
	}
	colours.choose()

	film := new(gif.GIF)
	var shown []uint8
	for i := range frames {
		pixels, err := frame(i)
		if err == nil {
			err = watch.Report(float64(i) / float64(frames))
		}
		if err != nil {
			return nil, err
		}
		if i == 0 {
			film.Config = image.Config{ColorModel: colours.chosen, Width: pixels.Rect.Dx(), Height: pixels.Rect.Dy()}
			shown = make([]uint8, len(pixels.Pix)/4)
		}
		if changes := colours.changes(pixels, shown); changes != nil {
			film.Image, film.Delay, film.Disposal = append(film.Image, changes), append(film.Delay, 0), append(film.Disposal, gif.DisposalNone)
		}
		film.Delay[len(film.Delay)-1] += 100 / rate
	}
	var file bytes.Buffer
	err := gif.EncodeAll(watchedWriter{&file, watch}, film)
	return file.Bytes(), err
}

// A watchedWriter lets the encoder be stopped.
type watchedWriter struct {
	file  *bytes.Buffer
	watch work.Watch
}

func (w watchedWriter) Write(p []byte) (int, error) {
	if err := w.watch.Report(1); err != nil {
		return 0, err
	}
	return w.file.Write(p)
}

// changes brings shown up to date with a frame. It returns the box of pixels that
// this changed, with the others transparent, or nil if there are none.
func (p *palette) changes(frame *image.RGBA, shown []uint8) *image.Paletted {
	changes, width := image.NewPaletted(frame.Rect, p.chosen), frame.Rect.Dx()
	var box image.Rectangle
	for y := range frame.Rect.Dy() {
		left, right := width, 0
		for x, i := 0, y*width; x < width; x, i = x+1, i+1 {
			if index := p.index(frame.Pix[4*i:]); index != shown[i] {
				changes.Pix[i], shown[i] = index, index
				left, right = min(left, x), x+1
			}
		}
		if left < right {
			box = box.Union(image.Rect(left, y, right, y+1))
		}
	}
	if box.Empty() {
		return nil
	}
	kept := image.NewPaletted(box, p.chosen)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		copy(kept.Pix[kept.PixOffset(box.Min.X, y):][:box.Dx()], changes.Pix[y*width+box.Min.X:])
	}
	return kept
}
