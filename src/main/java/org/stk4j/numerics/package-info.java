/** Numerical kernels shared by the other packages. Not API, except for {@link StkException}. */
@NullMarked
package org.stk4j.numerics;

import org.jspecify.annotations.NullMarked;
