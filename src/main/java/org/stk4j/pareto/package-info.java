/** Pareto dominance and dominated hypervolume. Smaller is better. */
@NullMarked
package org.stk4j.pareto;

import org.jspecify.annotations.NullMarked;
