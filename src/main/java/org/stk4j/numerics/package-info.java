/** The exception that every package throws for bad input. */
@NullMarked
package org.stk4j.numerics;

import org.jspecify.annotations.NullMarked;
