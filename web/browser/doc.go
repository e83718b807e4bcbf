// Package browser holds the tests and benchmarks that drive the built site in
// Chrome or Chromium. Without one on PATH they are skipped, unless the variable
// DAYTWELVE_REQUIRE_BROWSER is set.
package browser
