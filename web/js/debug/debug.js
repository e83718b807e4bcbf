// The Debug panel. It starts from a program, a number or printed output, and each leads on to the others.
import "./program.js";
import "./diagnosis.js";
import "./check.js";
import "./tests.js";
