/** STK's normal, Student and bivariate normal distributions. */
@NullMarked
package org.stk4j.distrib;

import org.jspecify.annotations.NullMarked;
