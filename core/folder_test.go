//go:build !js

package core_test

import (
	"testing"

	"daytwelve/core/testing/cases"
)

func folderInputs(b *testing.B) [][]byte { return cases.Folder(b) }
