/** Test functions and data sets, with their domains and minima. */
@NullMarked
package org.stk4j.testfun;

import org.jspecify.annotations.NullMarked;
