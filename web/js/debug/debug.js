// The Debug panel.
import "./check.js";
