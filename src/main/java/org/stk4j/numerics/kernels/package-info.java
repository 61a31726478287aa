/** Numerical kernels and argument checks shared by the other packages. */
@NullMarked
package org.stk4j.numerics.kernels;

import org.jspecify.annotations.NullMarked;
