package export

import (
	"bytes"
	"errors"

	"github.com/bluenviron/mediacommon/v2/pkg/codecs/h264"
	"github.com/bluenviron/mediacommon/v2/pkg/formats/mp4/codecs"
	"github.com/bluenviron/mediacommon/v2/pkg/formats/pmp4"

	"daytwelve/core/app/wire"
)

var errNoVideo = errors.New("the browser's encoder gave no usable video")

// MP4 wraps encoded frames in a file that starts with its index, and so plays while it loads.
func MP4(clip wire.Clip) ([]byte, error) {
	const ticks = 3000 // to a frame
	codec := new(codecs.H264)
	track := &pmp4.Track{ID: 1, TimeScale: uint32(clip.Rate * ticks), Codec: codec}
	for _, frame := range clip.Frames {
		var units h264.AnnexB
		if err := units.Unmarshal(frame.Bytes); err != nil {
			return nil, errors.Join(errNoVideo, err)
		}
		payload, err := h264.AVCC(withoutParameters(units, codec)).Marshal()
		if err != nil {
			return nil, errors.Join(errNoVideo, err)
		}
		track.Samples = append(track.Samples, &pmp4.Sample{
			Duration: ticks, IsNonSyncSample: !h264.IsRandomAccess(units),
			PayloadSize: uint32(len(payload)), GetPayload: func() ([]byte, error) { return payload, nil },
		})
	}
	if codec.SPS == nil || codec.PPS == nil || clip.Rate < 1 {
		return nil, errNoVideo
	}
	var file bytes.Buffer
	err := pmp4.Presentation{Tracks: []*pmp4.Track{track}}.Marshal(&file)
	return file.Bytes(), err
}

// withoutParameters moves the first parameter sets of a stream into its codec.
// Later ones stay where they are, since an encoder may number them anew.
func withoutParameters(units [][]byte, codec *codecs.H264) (rest [][]byte) {
	const typeBits = 0x1f
	for _, unit := range units {
		switch kind := h264.NALUType(unit[0] & typeBits); {
		case kind == h264.NALUTypeSPS && codec.SPS == nil:
			codec.SPS = unit
		case kind == h264.NALUTypePPS && codec.PPS == nil:
			codec.PPS = unit
		default:
			rest = append(rest, unit)
		}
	}
	return rest
}
