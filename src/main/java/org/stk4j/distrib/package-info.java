/** STK's normal, Student and bivariate normal distributions, and the laws of uncertain inputs. */
@NullMarked
package org.stk4j.distrib;

import org.jspecify.annotations.NullMarked;
