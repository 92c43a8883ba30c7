/* The functions whose last bits differ from one C library to the next. These use only arithmetic that IEEE 754 rounds
 * exactly, so they give the same bits everywhere. They take what their namesakes in C take, angles in radians, and are
 * right to within a unit in the last place. A power or a logarithm that a double can hold comes out exactly. */
#ifndef LUA_VM_MATHS_H
#define LUA_VM_MATHS_H

double vm_pow(double base, double exponent);
double vm_exp(double x);
double vm_log(double x);
double vm_log_in_base(double x, double base);

double vm_sin(double x);
double vm_cos(double x);
double vm_tan(double x);
double vm_asin(double x);
double vm_acos(double x);
double vm_atan2(double y, double x);

#endif
