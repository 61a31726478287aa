/** Evaluation on workers, until a stopping rule holds. */
@NullMarked
package org.stk4j.optim.running;

import org.jspecify.annotations.NullMarked;
