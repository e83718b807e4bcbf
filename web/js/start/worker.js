// Runs the solver or the tools, whichever this worker is named after.
import { boot } from "./boot.js";

boot(self.name, self);
