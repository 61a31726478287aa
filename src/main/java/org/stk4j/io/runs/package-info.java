/** Tables whose rows are experiments, and the file in which an optimisation keeps them. */
@NullMarked
package org.stk4j.io.runs;

import org.jspecify.annotations.NullMarked;
