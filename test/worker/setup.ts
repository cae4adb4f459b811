// Loading the Worker takes seconds, which would otherwise count against each file's first test.
import "../../worker/index.ts";
