/** Covariance families, and their evaluation a row at a time. */
@NullMarked
package org.stk4j.kriging.covariance;

import org.jspecify.annotations.NullMarked;
